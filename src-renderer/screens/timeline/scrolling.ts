import { type RefObject, useEffect, useLayoutEffect, useRef } from 'react';
import { scrollTo, useRows } from './rows';

export const ROW_HEIGHT = 24;
export const HEAD_HEIGHT = 28;
/** Chromium lays out nothing taller than 33 million device pixels. Past this height, the scroll bar is scaled. */
const MAX_HEIGHT = 4_000_000;

function rowsPerPixel(element: HTMLElement): number {
  const { total, fitting } = useRows.getState();
  return Math.max(0, total - fitting) / Math.max(1, element.scrollHeight - element.clientHeight);
}

/** Ties an element's scroll bar to the first row in view, and gives the height that its content must have. */
export function useScrolling(scroller: RefObject<HTMLElement | null>): number {
  const { top, total, fitting } = useRows();
  /** Where the bar was last put or seen. One pixel may stand for many rows, so it is not read back into `top`. */
  const settled = useRef({ top: -1, pixels: 0 });

  useEffect(() => {
    const element = scroller.current!;
    const sizes = new ResizeObserver(() => {
      useRows.setState({ fitting: Math.max(1, Math.floor((element.clientHeight - HEAD_HEIGHT) / ROW_HEIGHT)) });
      scrollTo(useRows.getState().top);
    });
    function onScroll(): void {
      if (element.scrollTop === settled.current.pixels) return;
      settled.current = { top: Math.round(element.scrollTop * rowsPerPixel(element)), pixels: element.scrollTop };
      scrollTo(settled.current.top);
    }
    let owed = 0;
    function onWheel(event: WheelEvent): void {
      const isSideways = event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY);
      if (isSideways || event.ctrlKey) return;
      event.preventDefault();
      owed += event.deltaY / ROW_HEIGHT;
      scrollTo(useRows.getState().top + Math.trunc(owed));
      owed %= 1;
    }
    sizes.observe(element);
    element.addEventListener('scroll', onScroll);
    element.addEventListener('wheel', onWheel, { passive: false });
    return () => {
      sizes.disconnect();
      element.removeEventListener('scroll', onScroll);
      element.removeEventListener('wheel', onWheel);
    };
  }, [scroller]);

  useLayoutEffect(() => {
    const element = scroller.current!;
    const scale = rowsPerPixel(element);
    if (top === settled.current.top && top === Math.round(element.scrollTop * scale)) return;
    element.scrollTo({ top: top && top / scale });
    settled.current = { top, pixels: element.scrollTop };
  }, [scroller, top, total, fitting]);

  return Math.min(MAX_HEIGHT, HEAD_HEIGHT + total * ROW_HEIGHT);
}
