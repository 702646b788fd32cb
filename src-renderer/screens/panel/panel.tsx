import './panel.css';
import { Check, Scale } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { EvidenceItem, PanelResult } from '../../api';
import { VerdictBadge } from '../../components/badge';
import { Link } from '../../components/button';
import { Choice } from '../../components/filters';
import { Page, Section } from '../../components/layout';
import { ModelMark } from '../../components/model';
import { Empty } from '../../components/states';
import { EvidenceText } from '../../components/text';
import { words } from '../../format';
import { showFinding, useNavigation } from '../../stores/navigation';
import { useCase } from '../../stores/session';
import { Analyst } from './analyst';
import { Metrics } from './metrics';
import { QuotedText } from './quotes';

const keyOf = ({ type, value }: EvidenceItem): string => `${type}=${value.trim().toLowerCase()}`;

/** Who relied on what. The overlap is computed from exactly these sets. */
function Overlap({ artifacts }: Pick<PanelResult, 'artifacts'>): ReactNode {
  const sets = artifacts.map(({ evidence }) => new Set(evidence.map(keyOf)));
  const rows = [...new Map(artifacts.flatMap(({ evidence }) => evidence.map((item) => [keyOf(item), item] as const)))]
    .map(([key, item]) => ({ key, item, held: sets.map((set) => set.has(key)) }))
    .sort((a, b) => b.held.filter(Boolean).length - a.held.filter(Boolean).length);
  if (rows.length === 0) return null;
  return (
    <Section title="Overlap: who relied on what">
      <table className="plain-table overlap">
        <thead>
          <tr>
            {[...artifacts.map(({ role }) => words(role)), 'Kind', 'Value'].map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, item, held }) => (
            <tr key={key}>
              {held.map((has, at) => (
                <td key={at}>{has && <Check size={13} role="img" aria-label="Relied on it" />}</td>
              ))}
              <td className="muted">{words(item.type)}</td>
              <td>
                <EvidenceText mono>{item.value}</EvidenceText>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

export function Panel(): ReactNode {
  const { report, reasons, text } = useCase();
  const findingId = useNavigation((navigation) => navigation.findingId) ?? report.verdict.decided_by.finding_ids[0];
  const judged = report.findings.filter(({ panel, second_panel }) => panel ?? second_panel);
  const finding = judged.find(({ id }) => id === findingId) ?? judged[0];
  const { panel: first, second_panel: second } = finding ?? report;
  const [showsSecond, setShowsSecond] = useState(false);
  const panel = (showsSecond ? second : undefined) ?? first ?? second;
  if (!panel) {
    return (
      <Page title="Panel">
        <Empty title="The panel had no finding to judge" icon={Scale} />
      </Page>
    );
  }
  const { artifacts, convergence } = panel;
  const tools = finding && (
    <>
      <Choice
        label="Finding"
        value={finding.id}
        options={judged.map((one) => [
          one.id,
          `${one.title.slice(0, 70)} (${one.severity}, ${one.panel?.convergence.label.toLowerCase() ?? 'model-written'})`,
        ])}
        onChange={(id) => useNavigation.setState({ findingId: id })}
      />
      <Link onClick={() => showFinding(finding.id)}>Open the finding</Link>
    </>
  );
  return (
    <Page title="Panel" tools={tools}>
      <div className="stack">
        <div className="row">
          <VerdictBadge label={convergence.label} />
          <strong>{convergence.reason_codes.map((code) => reasons[code]).join(' ')}</strong>
          {panel.model !== undefined && <ModelMark />}
          {first && second && (
            <Link onClick={() => setShowsSecond(!showsSecond)}>
              {panel.model === undefined ? "Read the language model's analysts" : 'Read the offline analysts'}
            </Link>
          )}
        </div>
        {finding && panel.model !== undefined && (
          <p className="muted">A model's opinion can put a host's clearance in doubt, and decides nothing else.</p>
        )}
        {finding && <EvidenceText>{finding.summary}</EvidenceText>}
      </div>
      <Metrics convergence={convergence} />
      <div className="analysts">
        {artifacts.map((artifact, at) => (
          <Analyst
            key={`${finding?.id} ${panel.model} ${artifact.role}`}
            artifact={artifact}
            standing={convergence.analysts[at]!}
          />
        ))}
      </div>
      {text !== null && (
        <Section title="The text, with all that was quoted">
          <QuotedText text={text} spans={artifacts.flatMap(({ evidence }) => evidence.map(({ span }) => span))} />
        </Section>
      )}
      <Overlap artifacts={artifacts} />
    </Page>
  );
}
