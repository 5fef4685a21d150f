import { findCut, findFacesOf } from '../pictures/cuts/find-cut.ts';

export const jobs = { findFaces: findFacesOf, findCut };
