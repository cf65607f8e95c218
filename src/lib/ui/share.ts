import { download } from './download';

/** Hands files to the phone's share sheet. Where there is none, or it fails, they are downloaded. */
export async function share(files: File[]): Promise<void> {
  try {
    if (navigator.canShare?.({ files })) return await navigator.share({ files });
  } catch (error) {
    const dismissed = (error as Error).name === 'AbortError';
    if (dismissed) return;
  }
  files.forEach(download);
}
