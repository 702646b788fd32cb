/** How text is kept. Left to choose, DuckDB tries every method on every column, which costs more than parsing did. */

/** For text that many queries scan, such as ids. */
export const AS_IT_IS = 'VARCHAR USING COMPRESSION uncompressed';

/** For wide text. Logs shrink tenfold, which is no slower to write; a scan takes about twice as long. */
export const PACKED = 'VARCHAR USING COMPRESSION zstd';
