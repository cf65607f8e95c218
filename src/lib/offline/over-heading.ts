import type { Attachment } from 'svelte/attachments';

/** Lays an absolutely positioned element over the page's heading, clear of the controls beside it. */
export const overHeading: Attachment<HTMLElement> = (element) => {
  const heading = document.querySelector('h1');
  if (!heading) return;
  const place = () => {
    const { left, top, width, height } = heading.getBoundingClientRect();
    element.style.left = `${left + scrollX}px`;
    element.style.top = `${top + height / 2 + scrollY}px`;
    element.style.width = `${width}px`;
  };
  place();
  const observer = new ResizeObserver(place);
  observer.observe(heading);
  observer.observe(document.body);
  return () => observer.disconnect();
};
