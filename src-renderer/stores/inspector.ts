import { create } from 'zustand';

export type InspectorTab = 'record' | 'bytes' | 'audit';

/** The pane beside every screen that shows a record, its bytes and the audit entry behind it. */
interface Inspector {
  recordRef: string | null;
  /** The logged call that a claim cites. Without one, the pane shows the call that returned the record. */
  auditId: string | null;
  tab: InspectorTab;
}

export const useInspector = create<Inspector>(() => ({ recordRef: null, auditId: null, tab: 'record' }));

export function inspectRecord(recordRef: string, options: { auditId?: string; tab?: InspectorTab } = {}): void {
  useInspector.setState({ recordRef, auditId: options.auditId ?? null, tab: options.tab ?? 'record' });
}

export function inspectAuditEntry(auditId: string): void {
  useInspector.setState({ recordRef: null, auditId, tab: 'audit' });
}

export function closeInspector(): void {
  useInspector.setState(useInspector.getInitialState());
}
