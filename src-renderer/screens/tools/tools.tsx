import './tools.css';
import { Play, SlidersHorizontal, Wrench } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { create } from 'zustand';
import { type ToolDescription, useCall } from '../../api';
import { Button } from '../../components/button';
import { AuditLink } from '../../components/citation';
import { SearchBox } from '../../components/filters';
import { Form } from '../../components/form';
import { Page } from '../../components/layout';
import { Answer, Empty, Loading } from '../../components/states';
import { Pager, usePagedTool } from '../../components/tool-result';
import { words } from '../../format';
import { useSession } from '../../stores/session';
import { ArgumentFields, callArguments, type Typed } from './arguments';
import { Results } from './results';

const PAGE_ROWS = 500;

/** It outlives the screen, so following a record into the timeline does not lose the question. */
const useBench = create<{ tool?: string; typed: Typed; args: Record<string, unknown> | null }>(() => ({
  typed: {},
  args: null,
}));
useSession.subscribe(({ opening }, before) => {
  if (opening !== before.opening) useBench.setState(useBench.getInitialState(), true);
});

function Runner({ tool: { name, description, input_schema } }: { tool: ToolDescription }): ReactNode {
  const { typed, args } = useBench();
  const [showsForm, setShowsForm] = useState(args === null);
  const paged = usePagedTool<Record<string, unknown>>(name, args, PAGE_ROWS);
  const isFormOpen = showsForm || paged.error !== undefined;
  function run(): void {
    useBench.setState({ args: callArguments(input_schema, typed) });
    paged.reload();
    setShowsForm(false);
  }
  return (
    <div className="tool-result tool-runner">
      <Form onSubmit={() => Promise.resolve().then(run)}>
        <div>
          <h2 className="mono">{name}</h2>
          <p className="muted">{description}</p>
        </div>
        <div className="tool-arguments" hidden={!isFormOpen}>
          <ArgumentFields schema={input_schema} typed={typed} onChange={(next) => useBench.setState({ typed: next })} />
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
  const chosen = useBench((bench) => bench.tool);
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
                title={description}
                aria-current={name === chosen || undefined}
                onClick={() => name !== chosen && useBench.setState({ tool: name, typed: {}, args: null })}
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
  const chosen = useBench((bench) => bench.tool);
  const [search, setSearch] = useState('');
  const tools = useCall('listTools', {});
  const isFound = ({ name, description }: ToolDescription): boolean =>
    `${name} ${words(name)} ${description}`.toLowerCase().includes(search.trim().toLowerCase());
  const finder = <SearchBox label="Find a tool" value={search} onChange={setSearch} />;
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
