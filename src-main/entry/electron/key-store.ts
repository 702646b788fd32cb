import { safeStorage } from 'electron';
import type { KeyStore } from '../../workstation/session/live-settings';

/** With no keyring, Chromium on Linux encrypts with a password that is in its source, and marks the result so. */
const FIXED_PASSWORD_MARK = 'v10';

export const systemKeyStore: KeyStore = {
  async seal(secret) {
    try {
      if (!(await safeStorage.isAsyncEncryptionAvailable())) return undefined;
      const sealed = await safeStorage.encryptStringAsync(secret);
      const isPlain = process.platform === 'linux' && sealed.toString('latin1').startsWith(FIXED_PASSWORD_MARK);
      return isPlain ? undefined : sealed;
    } catch {
      // The keyring stayed locked, or the runtime is older than these calls.
      return undefined;
    }
  },
  async unseal(sealed) {
    const { result, shouldReEncrypt } = await safeStorage.decryptStringAsync(sealed);
    return { secret: result, isOutdated: shouldReEncrypt };
  },
};
