import type { IngestProgress } from '../../ingest/request';

export interface Progress extends Omit<IngestProgress, 'phase'> {
  /**
   * While investigating, `done` counts iterations and `path` names the tool. While consulting a model it counts tokens,
   * and `path` names the conversation. While exporting it counts rows.
   */
  phase: IngestProgress['phase'] | 'investigating' | 'consulting' | 'reporting' | 'exporting';
}

/** How a long command is watched and steered. None of it changes a result. */
export interface Controls {
  workers?: number;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}
