/** Internal: what one step costs for one profile. */
@NullMarked
package dev.waybake.rules;

import org.jspecify.annotations.NullMarked;
