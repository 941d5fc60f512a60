namespace sandsweep::share {}
