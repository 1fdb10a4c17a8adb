/** What tests share: an independent reading of the rules, random inputs and checks. */
@NullMarked
package dev.waybake.testing;

import org.jspecify.annotations.NullMarked;
