/** A test keeps this equal to the version in package.json, which the bundle cannot count on finding. */
export const VERSION = '0.1.0'
