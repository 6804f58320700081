/** What is worked out from the open plan in the background: analysis, problems, routes, the game and the crowd. */
@NullMarked
package dev.enfilade.editor.session;

import org.jspecify.annotations.NullMarked;
