from musket_print.cli.app import main

if __name__ == "__main__":
    main()
