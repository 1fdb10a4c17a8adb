/** A second reading of the rules of movement, which shares no logic with core, and the checks built on it. */
@NullMarked
package dev.waybake.jobs.verify;

import org.jspecify.annotations.NullMarked;
