// What the browser says about the space that the library takes. Some builds of WebKit say nothing.
const manager: Partial<StorageManager> | undefined = globalThis.navigator?.storage;

export const canPersist = manager?.persist !== undefined;

export const bytesUsed = async (): Promise<number | undefined> => (await manager?.estimate?.())?.usage;

export const checkPersistence = async (): Promise<boolean> => (await manager?.persisted?.()) ?? false;

export const requestPersistence = async (): Promise<boolean> => (await manager?.persist?.()) ?? false;
