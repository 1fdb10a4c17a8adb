/** Searches that go cell by cell. */
@NullMarked
package dev.waybake.internal.search;

import org.jspecify.annotations.NullMarked;
