/** docs/tools.md, from the tool registry. */
import { groupBy } from '../../../src-main/system/order';
import { describeTools } from '../../../src-main/workstation/tools';
import { code, GENERATED } from './markdown';

const INTRODUCTION = `# Tools

${GENERATED}

These are the questions that the agent, the app or a program can ask of a case.
\`probative tools TOOL\` explains a tool's arguments, and \`--json\` gives the full schemas.

\`\`\`sh
probative call search_timeline --case CASE --args '{"text": "psexec", "limit": 20}'
\`\`\`

Every tool takes \`limit\` (100 unless given, at most 10,000) and \`cursor\`, and only reads. Its result has \`audit_id\`,
\`rows\`, \`total\` and \`next_cursor\`; \`absent\` names the artifacts that bear on the question but that a host lacks, and
\`partly_read\` the files that were read with warnings. \`host\` is a machine's name or an earlier one. \`from\` and \`to\` are
ISO 8601 times, in UTC unless they have an offset; \`to\` includes the whole day, minute or second that it names. A
required argument is in bold.

A [SIFT adapter](adapters.md) that runs a program also keeps its output in the case, and names it in \`derived\`.`;

function argumentsOf({ properties, required = [] }) {
  return Object.entries(properties)
    .filter(([name]) => name !== 'limit' && name !== 'cursor')
    .map(([name, schema]) => {
      const choices = schema.enum && name !== 'min_level' ? ` (${schema.enum.join(', ')})` : '';
      return (required.includes(name) ? `**${code(name)}**` : code(name)) + choices;
    });
}

function section(area, tools) {
  const columnsOf = (tool) => Object.keys(tool.output_schema.properties.rows.items.properties).map(code).join(', ');
  const entries = tools.map((tool, at) => {
    const twin = tools.slice(0, at).find((other) => columnsOf(other) === columnsOf(tool));
    return [
      `### ${code(tool.name)}`,
      '',
      tool.description,
      '',
      `- Arguments: ${argumentsOf(tool.input_schema).join(', ') || 'none'}`,
      `- Columns: ${twin ? `as ${code(twin.name)}` : columnsOf(tool)}`,
    ].join('\n');
  });
  return [`## ${area[0].toUpperCase()}${area.slice(1)}`, ...entries].join('\n\n');
}

export function toolsPage() {
  const sections = [...groupBy(describeTools(), (tool) => tool.area)].map(([area, tools]) => section(area, tools));
  return `${[INTRODUCTION, ...sections].join('\n\n')}\n`;
}
