import { findAlike } from '../pictures/alike.ts';
import { importPicture } from '../pictures/import/import-picture.ts';

export const jobs = { importPicture, findAlike };
