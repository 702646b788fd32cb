import { userInfo } from 'node:os';

/** The name of the account that runs the product. In a container, a user id often has none. */
export function userName(): string {
  try {
    return userInfo().username;
  } catch {
    return `uid ${process.getuid?.()}`;
  }
}
