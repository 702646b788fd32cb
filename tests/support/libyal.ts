const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** The values of the `label : value` lines that sccainfo and lnkinfo print. */
export function labelled(text, label) {
  return [...text.matchAll(new RegExp(`^\\t${label}\\t+: (.*)$`, 'gm'))].map((match) => match[1]);
}

/** `Mar 10, 2022 20:39:21.553512300 UTC` as ISO 8601, to 100 ns. Nothing for a time that is not set. */
export function isoFromLibyal(text) {
  const match = /^(\w{3}) (\d\d), (\d{4}) ([\d:]{8}\.\d{7})\d\d UTC$/.exec(text);
  if (!match) return undefined;
  return `${match[3]}-${String(MONTHS.indexOf(match[1]) + 1).padStart(2, '0')}-${match[2]}T${match[4]}Z`;
}
