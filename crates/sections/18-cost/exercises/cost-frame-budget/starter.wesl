// The octaves that each pixel of sky can afford.
const FULL_SIZE = 0;

// The octaves in each of the warp's two pushes, in the smaller sky.
const EACH_PUSH = 0;
