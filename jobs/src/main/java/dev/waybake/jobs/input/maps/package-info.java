/** The way in to all map formats. */
@NullMarked
package dev.waybake.jobs.input.maps;

import org.jspecify.annotations.NullMarked;
