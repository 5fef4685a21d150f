// Strokes that the looks share. A pen is a 2D context, moved to a tile's centre, with the tile's `corners`.

export function tile({ context, corners }, size, fill, edge) {
  context.beginPath();
  for (const { x, y } of corners) context.lineTo(size * x, size * y);
  context.closePath();
  context.fillStyle = fill;
  context.fill();
  if (!edge) return;
  context.lineWidth = 0.03;
  context.strokeStyle = edge;
  context.stroke();
}

export function gradient({ context }, top, bottom) {
  const fill = context.createLinearGradient(0, -0.5, 0, 0.5);
  fill.addColorStop(0, top);
  fill.addColorStop(1, bottom);
  return fill;
}

export function disc({ context }, x, y, radius, fill) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
}

/** `points` is x, y, x, y, … */
export function stroke({ context }, points, width, colour) {
  context.beginPath();
  for (let at = 0; at < points.length; at += 2) context.lineTo(points[at], points[at + 1]);
  Object.assign(context, { lineWidth: width, strokeStyle: colour, lineCap: 'round', lineJoin: 'round' });
  context.stroke();
}

export function blot(pen, random, radius, fill) {
  const [reach, angle] = [(0.42 - radius) * Math.sqrt(random()), 2 * Math.PI * random()];
  disc(pen, reach * Math.cos(angle), reach * Math.sin(angle), radius, fill);
}

export function grain(pen, random, specks, radius, fill) {
  for (let speck = 0; speck < specks; speck++) blot(pen, random, radius * (0.6 + 0.8 * random()), fill);
}
