import type { z } from 'zod';
import type { CallOutcome, ModelCall } from '../../model/client';
import { converse, type Ending, offeredTool } from '../../model/conversation';
import type { Transcript } from '../../model/transcript';
import { InputError, messageOf } from '../../system/errors';
import { validated } from '../../system/validate';
import { briefInputSchema, SHARED_ARGUMENTS, toolsIn } from '../../tools/for-models';
import { assess } from '../hypotheses';
import { periodOf } from '../periods';
import type { CaseSoFar } from '../policy';
import type { Contradiction, Finding, LiveOptions } from '../results';
import { UnprovenClaim } from '../serializer';
import { briefing, contradictionsShown, INVESTIGATOR, resultShown } from './briefing';
import {
  answered,
  answerProposal,
  checkHypothesis,
  findingProposal,
  hypothesisProposal,
  provenFinding,
} from './proposals';

const DEFAULT_ROWS = 20;
const MAX_ROWS = 50;
const MAX_FINDINGS = 20;
/** The rest of the run's tokens is kept for the analysts. */
const SHARE_OF_TOKENS = 2 / 3;

interface Proposal {
  name: string;
  description: string;
  schema: z.ZodType;
  accept(input: unknown): string | Promise<string>;
}

function proposal<S extends z.ZodType>(
  name: string,
  description: string,
  schema: S,
  accept: (input: z.output<S>) => string | Promise<string>,
): Proposal {
  return { name, description, schema, accept: (input) => accept(validated(schema, input, `The call to ${name}`)) };
}

export interface Inquiry {
  findings: Finding[];
  ending: Ending;
  /** How many contradictions the model left without an answer. */
  unanswered: number;
}

/** The model's turn at the case. It reads through the registry, and adds to the case only through checked proposals. */
export async function inquire(soFar: CaseSoFar, transcript: Transcript, options: LiveOptions): Promise<Inquiry> {
  const { model } = options;
  const contradictions = [...soFar.file.contradictions.values()];
  const written = new Map<string, Finding>();
  const unanswered = (): Contradiction[] =>
    contradictions.filter(({ status, model_answer }) => status === 'UNRESOLVED' && !model_answer);

  const proposals = [
    proposal('propose_finding', 'Adds a finding, if its citations hold.', findingProposal, async (input) => {
      const finding = await provenFinding(soFar, model, input);
      const known = [...soFar.findings, ...written.values()];
      const twin = known.find(({ record_refs }) => finding.record_refs.every((ref) => record_refs.includes(ref)));
      if (twin) throw new InputError(`${twin.id} already reports those records, and cannot be replaced.`);
      if (written.size === MAX_FINDINGS) throw new InputError(`A model may add ${MAX_FINDINGS} findings at most.`);
      written.set(finding.id, finding);
      return `Accepted as ${finding.id}.`;
    }),
    proposal('answer_contradiction', 'Answers one unresolved contradiction.', answerProposal, async (input) => {
      const contradiction = contradictions.find(({ id }) => id === input.contradiction_id);
      if (contradiction?.status !== 'UNRESOLVED') throw new InputError('No unresolved contradiction has that id.');
      Object.assign(contradiction, await answered(soFar, model, contradiction, input));
      return `Recorded for the examiner. ${unanswered().length} left to answer.`;
    }),
    proposal('revise_hypothesis', 'Logs your account as a new version.', hypothesisProposal, (input) => {
      const findings = [...soFar.findings, ...written.values()];
      const cited = checkHypothesis(soFar, findings, input);
      const { id, title, confidence, rivals } = assess(soFar.playbook, findings, contradictions);
      const weighed = [{ id, title, confidence }, ...rivals];
      soFar.revise(input.reason, {
        ...weighed.find((one) => one.id === input.hypothesis_id)!,
        rivals: weighed.filter((one) => one.id !== input.hypothesis_id),
        statement: input.statement,
        window: periodOf(cited),
        finding_ids: cited.map((finding) => finding.id),
        written_by: model,
      });
      return 'Logged.';
    }),
  ];

  async function act({ name, input }: ModelCall): Promise<Omit<CallOutcome, 'id'>> {
    const proposed = proposals.find((one) => one.name === name);
    try {
      if (proposed) return { text: await proposed.accept(input), is_error: false };
      const { limit = DEFAULT_ROWS } = input;
      const args = { ...input, limit: typeof limit === 'number' ? Math.min(limit, MAX_ROWS) : limit };
      return { text: resultShown(await soFar.call(name, args)), is_error: false };
    } catch (error) {
      if (proposed && !(error instanceof InputError || error instanceof UnprovenClaim)) throw error;
      // The registry has logged its own refusals. If it could not, the next entry fails too and ends the run.
      if (proposed) transcript.refuse(name, input, messageOf(error));
      return { text: messageOf(error).slice(0, 2000), is_error: true };
    }
  }

  const tools = [
    ...toolsIn(options.tools)
      .filter(({ adapter }) => !adapter)
      .map((tool) => ({ name: tool.name, description: tool.description, input_schema: briefInputSchema(tool) })),
    ...proposals.map(({ name, description, schema }) => offeredTool(name, description, schema)),
  ];
  const ending = await converse(transcript, {
    name: 'investigator',
    prompt: {
      system: `${INVESTIGATOR}\nA call gives ${DEFAULT_ROWS} rows, or with limit up to ${MAX_ROWS}. ${SHARED_ARGUMENTS}`,
      tools,
    },
    opening: briefing(soFar, unanswered(), options.max_turns),
    maxTurns: options.max_turns,
    maxTokens: options.max_tokens * SHARE_OF_TOKENS,
    act,
    objection: () =>
      unanswered().length > 0
        ? `You cannot finish before you call answer_contradiction for each of these.\n${contradictionsShown(unanswered())}`
        : undefined,
  });
  return { findings: [...written.values()], ending, unanswered: unanswered().length };
}
