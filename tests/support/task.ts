export function taskXml({
  date = '2024-07-01T12:00:00',
  actions = '<Exec><Command>"C:\\Program Files\\sync.exe"</Command><Arguments>-a &gt; b</Arguments></Exec>',
  settings = '',
} = {}) {
  return `<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo><Date>${date}</Date><Author>CORP\\zoë</Author><URI>\\Claimed</URI></RegistrationInfo>
  <Triggers><BootTrigger/><TimeTrigger><Repetition><Interval>PT5M</Interval></Repetition></TimeTrigger></Triggers>
  <Principals><Principal id="Author"><UserId>S-1-5-18</UserId></Principal></Principals>
  <Actions Context="Author">${actions}</Actions>
  <Settings>${settings}</Settings>
</Task>
`;
}

/** As Windows saves a task. */
export const utf16File = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
