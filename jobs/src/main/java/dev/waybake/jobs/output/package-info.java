/** The files that commands write, and what they may replace. */
@NullMarked
package dev.waybake.jobs.output;

import org.jspecify.annotations.NullMarked;
