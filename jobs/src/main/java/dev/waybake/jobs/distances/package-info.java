/** Distances between many points, whichever engine measures them. */
@NullMarked
package dev.waybake.jobs.distances;

import org.jspecify.annotations.NullMarked;
