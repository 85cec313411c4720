const MB = 2 ** 20;

/** An archive is held in memory while it is unpacked. Those with a season's fonts reach some 200 MB. */
export const MAX_ARCHIVE_BYTES = 1024 * MB;
/** What is taken out of one archive or video, with all that is nested in it. A thousand usual files are 100 MB. */
export const MAX_UNPACKED_BYTES = 512 * MB;
/** Fonts and videos are not taken out, but a solid archive must still be decoded through them. */
export const MAX_PASSED_BYTES = 4096 * MB;
export const MAX_ENTRIES = 20_000;
export const MAX_NESTING = 4;

export const megabytes = (bytes: number): string => `${(bytes / MB).toLocaleString('en')} MB`;
