package api

func (s *Server) chatRoutes() {}
