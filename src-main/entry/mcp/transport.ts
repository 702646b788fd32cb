import type { Readable, Writable } from 'node:stream';
import { isSpecType, ProtocolErrorCode, type Transport } from '@modelcontextprotocol/server';

const MAX_MESSAGE_CHARACTERS = 1_000_000;

/** One JSON-RPC message a line. The SDK's own transport leaves a malformed line unanswered, and closes on a long one. */
export function lineTransport(input: Readable, output: Writable): Transport {
  const write = (message: object): Promise<void> =>
    new Promise((resolve) => output.write(`${JSON.stringify(message)}\n`, () => resolve()));
  const refuse = (code: ProtocolErrorCode, message: string, id: unknown = null): void =>
    void write({ jsonrpc: '2.0', id, error: { code, message } });

  function receive(line: string): void {
    if (line.length > MAX_MESSAGE_CHARACTERS) {
      return refuse(
        ProtocolErrorCode.InvalidRequest,
        `A message may have ${MAX_MESSAGE_CHARACTERS} characters at most.`,
      );
    }
    if (line.trim() === '') return;
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch {
      return refuse(ProtocolErrorCode.ParseError, 'The line is not JSON.');
    }
    if (isSpecType.JSONRPCMessage(value)) return transport.onmessage?.(value);
    const id = (value as { id?: unknown } | null)?.id;
    refuse(
      ProtocolErrorCode.InvalidRequest,
      'The line is not a JSON-RPC 2.0 message.',
      isSpecType.RequestId(id) ? id : null,
    );
  }

  let pending = '';
  function onData(chunk: string): void {
    for (const [at, part] of chunk.split('\n').entries()) {
      if (at > 0) {
        receive(pending);
        pending = '';
      }
      if (pending.length <= MAX_MESSAGE_CHARACTERS) pending += part;
    }
  }

  const transport: Transport = {
    send: write,
    start() {
      input.setEncoding('utf8').on('data', onData);
      input.once('end', () => receive(pending));
      return Promise.resolve();
    },
    close() {
      input.destroy();
      transport.onclose?.();
      return Promise.resolve();
    },
  };
  return transport;
}
