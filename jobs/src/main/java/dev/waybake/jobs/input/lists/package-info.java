/** Files of rows: links and scenarios. */
@NullMarked
package dev.waybake.jobs.input.lists;

import org.jspecify.annotations.NullMarked;
