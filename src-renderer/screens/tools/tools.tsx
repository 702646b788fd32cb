import './tools.css';
import { Download, Play, SlidersHorizontal, Wrench } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { inAppWords } from '../../advice';
import { type ToolDescription, useCall } from '../../api';
import { Button } from '../../components/button';
import { AuditLink } from '../../components/citation';
import { SearchBox } from '../../components/filters';
import { Form } from '../../components/form';
import { Page } from '../../components/layout';
import { Answer, Empty, Loading } from '../../components/states';
import { Advice } from '../../components/text';
import { Pager, usePagedTool } from '../../components/tool-result';
import { words } from '../../format';
import { exportToolRows } from '../../stores/exports';
import { changePlace, usePlace, usePlaces } from '../../stores/places';
import { useSession } from '../../stores/session';
import { ArgumentFields, callArguments } from './arguments';
import { Results } from './results';

const PAGE_ROWS = 500;

const EXPORT_FORMATS = ['.csv', '.jsonl'] as const;

function Runner({ tool: { name, description, input_schema } }: { tool: ToolDescription }): ReactNode {
  const [{ typed = {}, args = null }, change] = usePlace('tools');
  const isBusy = useSession((session) => session.job !== null);
  const [showsForm, setShowsForm] = useState(args === null);
  const paged = usePagedTool<Record<string, unknown>>(name, args, PAGE_ROWS);
  const isFormOpen = showsForm || paged.error !== undefined;
  function run(): void {
    change({ args: callArguments(input_schema, typed), selected: undefined });
    paged.reload();
    setShowsForm(false);
  }
  return (
    <div className="tool-result tool-runner">
      <Form onSubmit={() => Promise.resolve().then(run)}>
        <div>
          <h2 className="mono">{name}</h2>
          <p className="muted">
            <Advice>{description}</Advice>
          </p>
        </div>
        <div className="tool-arguments" hidden={!isFormOpen}>
          <ArgumentFields schema={input_schema} typed={typed} onChange={(next) => change({ typed: next })} />
        </div>
        <div className="row">
          <Button variant="primary" type="submit" icon={Play}>
            Run
          </Button>
          {args && (
            <Button icon={SlidersHorizontal} aria-expanded={isFormOpen} onClick={() => setShowsForm(!showsForm)}>
              Arguments ({Object.keys(args).length})
            </Button>
          )}
          {args &&
            paged.value &&
            paged.value.total > 0 &&
            EXPORT_FORMATS.map((format) => (
              <Button
                key={format}
                icon={Download}
                aria-label={`Export all rows as ${format}`}
                disabled={isBusy}
                onClick={() => exportToolRows({ tool: name, args, format })}
              >
                {format}
              </Button>
            ))}
          <span className="push" />
          {paged.value && !paged.error && <AuditLink id={paged.value.audit_id} />}
          <Pager of={paged} />
        </div>
      </Form>
      {paged.loading ? (
        <Loading label="Running…" />
      ) : (
        args && <Answer of={paged}>{(result) => <Results key={result.audit_id} result={result} />}</Answer>
      )}
    </div>
  );
}

function ToolList({ tools }: { tools: ToolDescription[] }): ReactNode {
  const chosen = usePlaces((places) => places.tools?.tool);
  return (
    <div className="tool-list" role="group" aria-label="Tools">
      {[...new Set(tools.map(({ area }) => area))].map((area) => (
        <section key={area}>
          <h2>{words(area)}</h2>
          {tools
            .filter((tool) => tool.area === area)
            .map(({ name, description }) => (
              <button
                key={name}
                type="button"
                className="mono clip"
                title={inAppWords(description)}
                aria-current={name === chosen || undefined}
                onClick={() => name !== chosen && changePlace('tools', { tool: name, typed: {}, args: undefined })}
              >
                {name}
              </button>
            ))}
        </section>
      ))}
    </div>
  );
}

export function Tools(): ReactNode {
  const [{ tool: chosen, search = '' }, change] = usePlace('tools');
  const tools = useCall('listTools', {});
  const isFound = ({ name, description }: ToolDescription): boolean =>
    `${name} ${words(name)} ${description}`.toLowerCase().includes(search.trim().toLowerCase());
  const finder = <SearchBox label="Find a tool" value={search} onChange={(typed) => change({ search: typed })} />;
  return (
    <Page title="Tools" tools={finder} fill>
      <Answer of={tools}>
        {(all) => {
          const tool = all.find(({ name }) => name === chosen);
          return (
            <>
              <ToolList tools={all.filter(isFound)} />
              {tool ? (
                <Runner key={tool.name} tool={tool} />
              ) : (
                <Empty title="Choose a tool" icon={Wrench}>
                  <p>The run had these same tools. None changes anything, and every call is logged.</p>
                </Empty>
              )}
            </>
          );
        }}
      </Answer>
    </Page>
  );
}
