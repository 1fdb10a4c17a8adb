/** Maps of the Tiled editor, in XML or JSON. */
@NullMarked
package dev.waybake.jobs.input.tiled;

import org.jspecify.annotations.NullMarked;
