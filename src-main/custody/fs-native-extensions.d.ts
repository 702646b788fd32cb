declare module 'fs-native-extensions' {
  /** Takes the kernel's exclusive lock on a range of an open file. False if another opening of the file has it. */
  export function tryLock(file: number, offset: number, length: number): boolean;
}
