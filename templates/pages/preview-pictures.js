// Fetches the pictures that are out of date, nearest to the eye first. The server draws each on
// demand, so this order is the order of drawing. An old picture stays until the new one is ready.
const AT_ONCE = 2;
const SCREENS_AHEAD = 25;
const wanted = new Map(); // image -> address
let underWay = 0;

export function showPicture(image, key, size, regions) {
  const address = key ? `/pictures/${size}/${key}.jpg${regions ? "?regions" : ""}` : null;
  image.dataset.wanted = address ?? "";
  if (!address) image.removeAttribute("src");
  if (image.getAttribute("src") === address) wanted.delete(image);
  else wanted.set(image, address);
}

export function fetchPictures() {
  while (underWay < AT_ONCE) {
    const image = nearest();
    if (!image) return;
    const address = wanted.get(image);
    wanted.delete(image);
    load(image, address);
  }
}

async function load(image, address) {
  underWay += 1;
  const fresh = new Image();
  const arrived = await new Promise((settle) => {
    fresh.onload = () => settle(true);
    fresh.onerror = () => settle(false); // the next update asks for it again
    fresh.src = address;
  });
  if (arrived && image.dataset.wanted === address) image.src = address;
  underWay -= 1;
  fetchPictures();
}

function nearest() {
  let best = null;
  let least = SCREENS_AHEAD * innerHeight;
  for (const image of wanted.keys()) {
    if (!image.isConnected) wanted.delete(image);
    const { top, bottom, width } = image.getBoundingClientRect();
    if (!width) continue;
    if (image.closest("dialog")) return image;
    // Of the cards on screen, those that show most come first.
    const distance = Math.max(0, top - innerHeight, -bottom) * 2
      + Math.max(0, bottom - innerHeight, -top);
    if (distance < least) [best, least] = [image, distance];
  }
  return best;
}

addEventListener("scroll", fetchPictures, { passive: true });
addEventListener("resize", fetchPictures);
