/** The types of the tools that the window draws itself, so that a change to a tool is caught by the compiler. */
import type { listStackedHosts, stackAcrossHosts } from '../../tools/acts/stacking';
import type { countByField } from '../../tools/case/count-by-field';
import type { listFields } from '../../tools/case/list-fields';
import type { searchTimeline } from '../../tools/case/search-timeline';
import type { timelineHistogram } from '../../tools/case/timeline-histogram';
import type { correlateLogons } from '../../tools/correlation/correlate-logons';
import type { getProcessTree } from '../../tools/event-logs/get-process-tree';
import type { RowOf } from '../../tools/tool';

export type { Stack } from '../../correlate/stacks';
export type { ActRow } from '../../tools/acts/rows';
export type { TimelineFilter } from '../../tools/case/timeline-filter';
export type TimelineRow = RowOf<typeof searchTimeline>;
export type Bucket = RowOf<typeof timelineHistogram>;
export type ValueCount = RowOf<typeof countByField>;
export type FieldCount = RowOf<typeof listFields>;
export type ProcessRow = RowOf<typeof getProcessTree>;
export type LogonLink = RowOf<typeof correlateLogons>;
export type StackRow = RowOf<typeof stackAcrossHosts>;
export type StackedHost = RowOf<typeof listStackedHosts>;
