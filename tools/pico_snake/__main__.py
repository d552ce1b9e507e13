from pico_snake.cli import main

raise SystemExit(main())
