import { type Exception, hasContentScope } from '../system/exception';
import { matchExceptions } from '../tools/case/exceptions';
import type { Casefile, KnownLead } from './casefile';
import type { Run } from './run';

/** A lead that its tool did not split stands whole, unless one exception is known to cover all its records. */
async function covering(run: Run, lead: KnownLead, exceptions: readonly Exception[]): Promise<Exception | undefined> {
  const { rule_id, title, record_refs, count } = lead;
  const rows = await run.all(matchExceptions, { rule_id, title, record_refs });
  const exception = exceptions.find(({ id }) => id === rows[0]?.exception_id);
  if (!exception || rows.filter((row) => row.exception_id === exception.id).length < record_refs.length)
    return undefined;
  const coversUncited = !hasContentScope(exception) && exception.from === null && exception.to === null;
  return count === record_refs.length || coversUncited ? exception : undefined;
}

/** Gives each new lead the exception that explains it, or null. */
export async function applyExceptions(run: Run, file: Casefile, exceptions: readonly Exception[]): Promise<void> {
  for (const lead of exceptions.length > 0 ? file.leads.values() : []) {
    if (lead.exception !== undefined) continue;
    const found =
      lead.exception_id === undefined
        ? await covering(run, lead, exceptions)
        : exceptions.find(({ id }) => id === lead.exception_id);
    lead.exception = found ?? null;
  }
}
