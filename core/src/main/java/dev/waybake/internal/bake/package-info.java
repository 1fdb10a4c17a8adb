/** Surveying a map, and choosing the portals and sectors for each profile. */
@NullMarked
package dev.waybake.internal.bake;

import org.jspecify.annotations.NullMarked;
