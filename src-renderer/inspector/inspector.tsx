import './inspector.css';
import * as Tabs from '@radix-ui/react-tabs';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCall } from '../api';
import { IconButton } from '../components/button';
import { Answer, ErrorBoundary } from '../components/states';
import { closeInspector, type InspectorTab, useInspector } from '../stores/inspector';
import { AuditEntry } from './audit-entry';
import { BytesView } from './bytes';
import { RecordDetail } from './record';

function Pane(): ReactNode {
  const { recordRef, auditId, tab } = useInspector();
  const record = useCall('getRecord', recordRef ? { record_ref: recordRef } : null);
  return (
    <Tabs.Root asChild value={tab} onValueChange={(next) => useInspector.setState({ tab: next as InspectorTab })}>
      <aside className="inspector" aria-label="Inspector">
        <header>
          <Tabs.List className="tabs" aria-label="Inspector views">
            {recordRef && <Tabs.Trigger value="record">Record</Tabs.Trigger>}
            {recordRef && <Tabs.Trigger value="bytes">Bytes</Tabs.Trigger>}
            <Tabs.Trigger value="audit">Audit entry</Tabs.Trigger>
          </Tabs.List>
          <IconButton icon={X} label="Close the inspector (Esc)" onClick={closeInspector} />
        </header>
        <ErrorBoundary key={recordRef ?? auditId}>
          <Tabs.Content value="record" className="scroller">
            <Answer of={record}>
              {(value) => <RecordDetail record={value} auditId={auditId ?? value.audit_id} />}
            </Answer>
          </Tabs.Content>
          <Tabs.Content value="bytes" className="scroller">
            {recordRef && <BytesView recordRef={recordRef} />}
          </Tabs.Content>
          <Tabs.Content value="audit" className="scroller">
            {auditId ? (
              <AuditEntry id={auditId} />
            ) : (
              <Answer of={record}>{(value) => <AuditEntry id={value.audit_id} />}</Answer>
            )}
          </Tabs.Content>
        </ErrorBoundary>
      </aside>
    </Tabs.Root>
  );
}

export function Inspector(): ReactNode {
  const isOpen = useInspector(({ recordRef, auditId }) => recordRef !== null || auditId !== null);
  return isOpen && <Pane />;
}
