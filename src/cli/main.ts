#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads';

// A thread of the pool runs this same file, and needs none of the commands.
if (isMainThread) await (await import('./program')).runProgram();
else (await import('./threads')).serveTasks();
