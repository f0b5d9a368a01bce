let speed = 2;
const STEP = 100 / speed;
$.anim.clip('run', { duration: 2 * STEP });
$.on('dash', () => speed++);
