import { panelSettingsSchema } from '../../src-main/panel/settings';

export const SETTINGS = panelSettingsSchema.parse({});

/** An artifact with one evidence item for each letter of `items`, and claims as `{direction: [confidence, …]}`. */
export function artifact(role, items, claims) {
  const place = { quote: 'q', record_ref: null, field: 'text', span: { start: 0, end: 1 } };
  return {
    role,
    evidence: [...items].map((value) => ({ id: `${role}-${value}`, type: 'thing', value, ...place })),
    claims: Object.entries(claims).flatMap(([direction, confidences]) =>
      confidences.map((confidence) => ({ direction, confidence, statement: 's', cites: [], techniques: [] })),
    ),
    rejections: [],
    abstention: null,
    failure: null,
  };
}
