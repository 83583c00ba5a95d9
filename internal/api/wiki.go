package api

func (s *Server) wikiRoutes() {}
