/** A picture symbol whose content is told by its file's name. */
export function picture(file, fields = {}) {
  const size = { width: 100, height: 100, cutoutSide: 100 };
  const crop = { x: 0.5, y: 0.5, zoom: 1 };
  return {
    kind: 'picture',
    picture: `id of ${file}`,
    name: '',
    file,
    treatment: 'cutout',
    crop,
    ...size,
    ...fields,
  };
}

export function word(text, fields = {}) {
  return { kind: 'word', text, name: '', colour: '#000000', ...fields };
}
