/** What a game calls: tables, navigators, routes, edits and behaviours. */
@NullMarked
package dev.waybake;

import org.jspecify.annotations.NullMarked;
