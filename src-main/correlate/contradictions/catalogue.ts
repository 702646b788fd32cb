import type { ContradictionCheck } from './check';
import { clockMovedBack } from './clock-moved-back';
import { downloadRenamed } from './download-renamed';
import { hiddenProcess } from './hidden-process';
import { installWithoutService } from './install-without-service';
import { logCleared } from './log-cleared';
import { prefetchWithoutProcessEvent } from './prefetch-without-process-event';
import { processWithoutEvent } from './process-without-event';
import { ranBeforeCreated } from './ran-before-created';
import { recordGap } from './record-gap';
import { registrationWithoutTask } from './registration-without-task';
import { serviceWithoutInstall } from './service-without-install';
import { taskWithoutRegistration } from './task-without-registration';
import { timestomp } from './timestomp';
import { usbInputBeforeLogon } from './usb-input-before-logon';

export const CHECKS: readonly ContradictionCheck[] = [
  timestomp,
  ranBeforeCreated,
  prefetchWithoutProcessEvent,
  serviceWithoutInstall,
  installWithoutService,
  taskWithoutRegistration,
  registrationWithoutTask,
  recordGap,
  logCleared,
  clockMovedBack,
  usbInputBeforeLogon,
  downloadRenamed,
  processWithoutEvent,
  hiddenProcess,
];
