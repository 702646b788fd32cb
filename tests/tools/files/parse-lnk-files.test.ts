import { beforeAll, describe, expect, it } from 'vitest';
import { automaticDestinations, link } from '../../support/link';
import { toolsOver } from '../../support/tools';

const USED = '2024-03-09T10:00:00.1234567Z';
const [STICK, SHARE, LOCAL] = ['E:\\plans.docx', '\\\\FILES\\hr\\pay.xlsx', 'C:\\oldplans.docx'];

describe('parse_lnk_files', () => {
  let tools;
  const paths = async (args) => (await tools.rows('parse_lnk_files', args)).map((row) => row.path);
  beforeAll(async () => {
    tools = await toolsOver({
      'C/Users/ana/a.lnk': link({ path: STICK, driveType: 2, created: '2024-01-01', modified: '2024-02-01' }),
      'C/Users/bo/b.lnk': link({ share: '\\\\FILES\\hr', path: 'pay.xlsx', args: '/quiet', modified: '2024-02-02' }),
      'C/Users/bo/ab12.automaticDestinations-ms': automaticDestinations({ path: LOCAL, lastUsed: USED }),
    });
  });

  it('lists shortcuts and jump lists together, and says what each time means', async () => {
    expect(await tools.rows('parse_lnk_files')).toMatchObject([
      { path: STICK, user: 'ana', timestamp_desc: 'Target modified', last_used: null, volume_serial: '1234ABCD' },
      { path: SHARE, network_share: '\\\\FILES\\hr', machine_id: 'ws-07' },
      { path: LOCAL, datetime: USED, timestamp_desc: 'Last used', use_count: 5, app_id: 'ab12' },
    ]);
  });

  it.each([
    [{ location: 'removable' }, [STICK]],
    [{ location: 'network' }, [SHARE]],
    [{ location: 'optical' }, []],
    [{ path: 'PLANS.docx' }, [STICK]],
    [{ user: 'CORP\\Bo' }, [SHARE, LOCAL]],
    [{ artifact: 'jumplist' }, [LOCAL]],
    [{ text: '/QUIET' }, [SHARE]],
    [{ to: '2024-01-15' }, [STICK]],
    [{ from: '2024-01-10', to: '2024-01-15' }, []],
    [{ host: 'another' }, []],
  ])('narrows by %j', async (args, expected) => {
    expect(await paths(args)).toEqual(expected);
  });
});
