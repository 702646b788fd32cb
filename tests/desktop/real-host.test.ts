import { corpus, describeCorpus } from '../support/corpus';
import { describeDesktop } from './app';
import { analystsDay } from './flow';

describeDesktop('the window', () => {
  describeCorpus('on a host that was attacked', () => {
    analystsDay({
      evidence: () => corpus('hosts', 'attacked-win10'),
      finding: 'Mimikatz command on a command line',
      quoted: 'sekurlsa::LogonPasswords',
    });
  });
});
