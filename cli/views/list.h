/* The games, in the order of the menu. Every source file in this folder is built. */
VIEW(highlow_view)
VIEW(sticktwist_view)
