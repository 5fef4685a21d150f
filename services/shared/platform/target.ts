/** A constant of each build, so the code for the other one is left out. */
export const IS_WEB_PAGE = import.meta.env.BROWSER === 'web';
