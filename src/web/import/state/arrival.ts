/** What a step brought, when it is one thing to look at. */
export type Arrival = { readonly is: 'episode' | 'sample' | 'round'; readonly id: string } | { readonly is: 'tables' };
